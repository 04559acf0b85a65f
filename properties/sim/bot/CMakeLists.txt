undercooked_tests(LINKS bot)
