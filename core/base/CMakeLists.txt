hexlens_layer(base
    SOURCES diagnostics.cpp java.cpp json_fields.cpp language.cpp logging.cpp memory.cpp near_matches.cpp rgba.cpp
        typed_text.cpp workers.cpp xml.cpp
    USES Qt6::Core tl::expected)
