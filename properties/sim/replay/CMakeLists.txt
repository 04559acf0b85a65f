undercooked_tests(LINKS replay bot content)
