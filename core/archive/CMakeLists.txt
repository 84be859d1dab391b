find_package(ZLIB REQUIRED)
hexlens_layer(archive
    SOURCES archive.cpp assets.cpp block_file.cpp files.cpp gzip.cpp salvage.cpp text_file.cpp
        zip_directory.cpp zip_rewriter.cpp zip_writer.cpp
    USES hexlens_base
    PRIVATE QuaZip::QuaZip PkgConfig::Deflate PkgConfig::Icu ZLIB::ZLIB)
