undercooked_tests(LINKS generate content)
