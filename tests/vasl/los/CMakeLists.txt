hexlens_tests(los
    SOURCES counter_rules_test.cpp ends_test.cpp geometry_test.cpp hex_facts_test.cpp laws_test.cpp pixel_walk_test.cpp
        exact_thread_test.cpp rule_sets_test.cpp terrain_rules_test.cpp tiny_map.cpp
    USES hexlens_los)
