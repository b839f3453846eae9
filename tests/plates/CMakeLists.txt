craton_tests(LINKS craton_plates)
