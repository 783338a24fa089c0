"""What tests share: small battles built in a few lines, and scripted dice."""
