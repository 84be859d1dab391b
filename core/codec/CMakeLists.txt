hexlens_layer(codec
    SOURCES chain.cpp command_tree.cpp envelope.cpp logged_commands.cpp mending.cpp metadata.cpp
        result_file.cpp save_entries.cpp save_file.cpp sequence.cpp vassal_file.cpp xz.cpp
    USES hexlens_archive
    PRIVATE LibLZMA::LibLZMA)
