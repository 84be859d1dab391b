#pragma once

#include "core/base/result.h"

#include <QIODevice>

/// A ZIP archive's list of entries, and its entries as they are packed. QuaZip reaches those only through C
/// functions that its library for Windows does not export.
namespace hexlens {

struct ZipRecord {
    QByteArray name;
    quint16 madeBy;
    quint16 flags;
    quint16 method;
    quint32 dosTime;
    quint32 crc;
    quint64 packedSize;
    quint64 size;
    quint16 internalAttributes;
    quint32 externalAttributes;
    quint64 headerAt;

    bool isEncrypted() const { return (flags & 1U) != 0; }
};

Result<QList<ZipRecord>> readZipDirectory(QIODevice& archive);
Result<QByteArray> readPacked(QIODevice& archive, const ZipRecord& record);

/// Puts an archive together from entries that are packed already. Their names count as UTF-8.
class ZipAssembler {
public:
    void add(const ZipRecord& record, const QByteArray& packed);
    /// None if it is too large to be read again.
    std::optional<QByteArray> finish();

private:
    QByteArray m_entries;
    QByteArray m_directory;
    quint64 m_count = 0;
    bool m_fits = true;
};

} // namespace hexlens
