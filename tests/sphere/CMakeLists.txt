craton_tests(LINKS craton_sphere)
