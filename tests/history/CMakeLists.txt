craton_tests(LINKS craton_history)
