"""The server and the game behind `caravan play`."""
