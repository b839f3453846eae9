craton_tests(LINKS craton_flow)
