craton_tests(LINKS craton_surface)
