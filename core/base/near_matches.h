#pragma once

#include <QStringList>

namespace hexlens {

/// The few candidates that a user who typed `name` may have meant, best first.
QStringList nearMatches(const QString& name, const QStringList& candidates);

/// A sentence to add to "there is no such name", with its leading space; empty if nothing is near.
QString didYouMean(const QString& name, const QStringList& candidates);

} // namespace hexlens
