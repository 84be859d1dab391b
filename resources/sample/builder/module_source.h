#pragma once

#include "core/base/xml.h"

namespace hexlens {

/// A trait of a piece that starts the sample game in another state than its slot gives it.
struct Pose {
    QString slot; ///< gpid
    QString prefix;
    QString layerName;
    QString state;
};

/// Turns `module.xml` into a build file. The source differs from one in two ways: a piece is a list
/// of `<trait type="…" state="…"/>`, and a `<set trait="…" name="…" state="…"/>` beside them is a pose.
QByteArray foldBuildFile(const Element& source, QList<Pose>& poses);

} // namespace hexlens
