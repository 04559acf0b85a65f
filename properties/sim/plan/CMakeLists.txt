undercooked_tests(LINKS plan)
