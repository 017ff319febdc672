"""How the table lays out what a person sees."""

from rich.cells import cell_len

from tipoff_tools.cli.table.display import side_by_side


def test_a_name_in_wide_letters_does_not_push_the_other_team_out_of_line():
    away = [["", "RED", "Pts"], ["C 1", "姚明", "20"], ["G 2", "Ann Lee", "4"]]
    home = [["", "BLU", "Pts"], ["C 1", "Bo Day", "8"], ["G 2", "Cy Fox", "12"]]
    assert {cell_len(line) for line, _ in side_by_side(away, home)} == {len("G 2 Ann Lee Pts   G 2 Cy Fox Pts")}
