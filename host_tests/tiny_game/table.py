from pocketpawn_firmware.play.spinner_table import SpinnerTable


class StonesTable(SpinnerTable):
    pack = "stones_table"


SCREEN = StonesTable
