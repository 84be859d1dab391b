#pragma once

#include "core/codec/slice.h"

#include <QList>
#include <QStringList>

/// VASSAL's one way of joining fields: a backslash before each delimiter inside a field, and
/// quotes around a field that could be misread. Backslashes are never doubled.
namespace hexlens {

QList<Slice> splitSequence(const Slice& text, char delimiter);
QStringList splitSequence(QStringView text, char delimiter);
/// A comma sequence in which empty text means no items.
QStringList splitList(QStringView text);
/// A list of keys. Old modules give a letter for each, with no commas.
QStringList splitKeyList(const QString& text);

/// It also quotes a field that ends in a backslash, which VASSAL 3.4 and later read but cannot write.
QByteArray joinSequence(const QList<QByteArray>& fields, char delimiter);
QString joinSequence(const QStringList& fields, char delimiter);

/// The field without the quotes that a writer put around it.
QByteArrayView unquoted(QByteArrayView field);

} // namespace hexlens
