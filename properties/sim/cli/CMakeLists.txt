undercooked_tests(LINKS cli NEEDS undercooked-levels)
