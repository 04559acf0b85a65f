undercooked_tests(LINKS content bot)
