#pragma once

#include "core/base/result.h"

/// A module as a folder of its files, for version control and for other tools.
namespace hexlens {

/// The folder must be new or empty.
Result<void> unpackModule(const QString& path, const QString& folder);
bool holdsModule(const QString& folder);
/// Files and folders whose names begin with a dot, such as git's, are left out.
Result<QByteArray> repackModule(const QString& folder);

} // namespace hexlens
