hexlens_layer(base
    SOURCES diagnostics.cpp java.cpp language.cpp near_matches.cpp rgba.cpp
    USES Qt6::Core tl::expected)
