"""The measures of a room, in metres. Its centre is the origin; x is east, y north and z up."""

ROOM_SIZE = 5.4
ROOM_HEIGHT = 3.0
DOOR_WIDTH = 1.1
DOOR_HEIGHT = 2.15
# Rooms are parted by a short passage, and a door's two leaves fold flat against its sides.
PASSAGE_LENGTH = 0.7
ROOM_PITCH = ROOM_SIZE + PASSAGE_LENGTH

# The participant stands halfway along the passage. From there both side doors fit the narrowest view.
STANDING_DISTANCE = ROOM_PITCH / 2
EYE_HEIGHT = 1.5
# A walk to a side door follows a quarter circle between two straight stretches.
TURN_RADIUS = 1.7
