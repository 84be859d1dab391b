hexlens_layer(base
    SOURCES diagnostics.cpp java.cpp language.cpp memory.cpp near_matches.cpp rgba.cpp workers.cpp xml.cpp
    USES Qt6::Core tl::expected)
