#pragma once

#include "core/archive/assets.h"
#include "core/render/picture.h"

namespace hexlens {

/// Raises Qt's limit on image size to ours, and silences libpng. Call it once, before any image is read.
void prepareImageReading();

/// One of the module's images, measured but not yet decoded.
Result<Picture::Pointer> modulePicture(const Assets& assets, const QString& name);
/// The same for any entry of the archive.
Result<Picture::Pointer> entryPicture(const Assets& assets, const QString& entry, const QString& name);

/// An `ImageSizer`.
std::optional<QSize> measureImage(const Assets& assets, const QString& name);

} // namespace hexlens
