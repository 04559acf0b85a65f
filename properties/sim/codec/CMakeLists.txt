undercooked_tests(LINKS codec)
