#pragma once

#include "core/render/picture.h"
#include "core/render/svg_links.h"

namespace hexlens {

/// Raises Qt's limit on image size to ours, and silences libpng. Call it once, before any image is read.
void prepareImageReading();

/// One of the module's images, measured but not yet decoded. Pictures that share `links` draw faster.
Result<Picture::Pointer> modulePicture(const Assets& assets, const QString& name,
                                       std::shared_ptr<SvgLinks> links = {});
/// The picture in any entry of the archive, also outside the folder of images.
Result<Picture::Pointer> entryPicture(const Assets& assets, const QString& entry, const QString& name,
                                      std::shared_ptr<SvgLinks> links = {});

/// An `ImageSizer`.
std::optional<QSize> measureImage(const Assets& assets, const QString& name);

} // namespace hexlens
