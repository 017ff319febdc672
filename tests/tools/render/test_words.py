from tipoff_tools.render.words import there_are_more


def test_a_list_that_is_cut_short_by_one_says_so_in_the_singular():
    assert (there_are_more(1), there_are_more(2)) == ("There is 1 more.", "There are 2 more.")
