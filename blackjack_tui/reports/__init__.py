"""What is written out to be read elsewhere: a log's check, CSV rows and the card to print."""
