"""The layers of the chart, after the provincial maps of old Japan. Most lengths are in chits."""
