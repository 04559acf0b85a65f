undercooked_tests(LINKS check)
