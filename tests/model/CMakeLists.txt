craton_tests(LINKS craton_model)
