craton_tests(LINKS craton_relief)
