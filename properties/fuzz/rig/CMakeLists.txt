undercooked_tests(LINKS rig)
