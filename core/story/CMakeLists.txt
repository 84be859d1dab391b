hexlens_layer(story QT gui
    SOURCES action.cpp animation.cpp frame_folder.cpp gif_writer.cpp palette.cpp webp_writer.cpp
    USES hexlens_render hexlens_report
    PRIVATE GIF::GIF PkgConfig::WebP)
