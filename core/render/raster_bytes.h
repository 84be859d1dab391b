#pragma once

#include <QByteArray>

namespace hexlens {

/// A PNG or a GIF as Qt must be given it in order to show what Java shows: a PNG with sound checksums and its
/// closing chunk, and a GIF no larger than its first frame. Any other file stays as it is.
QByteArray asJavaReadsIt(QByteArray image);

} // namespace hexlens
