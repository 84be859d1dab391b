hexlens_layer(animation QT gui
    SOURCES action.cpp animation.cpp frame_folder.cpp gif_writer.cpp palette.cpp webp_writer.cpp
    USES hexlens_render hexlens_queries
    PRIVATE GIF::GIF PkgConfig::WebP)
