#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <memory>

class QIODevice;

/// This folder turns files into bytes and back, and knows nothing of what they mean. `Archive` reads a ZIP,
/// salvage.h recovers entries from one that is damaged, and zip_writer.h makes one. `Assets` shows a module's
/// archive and those of its extensions as one set of files. files.h, text_file.h and gzip.h handle single
/// files.
namespace hexlens {

quint32 crc32Of(QByteArrayView bytes);

/// A ZIP archive, indexed once. Any number of threads may read from it.
class Archive {
public:
    using Pointer = std::shared_ptr<const Archive>;

    static Result<Pointer> open(const QString& path);
    /// For an archive inside another. `name` stands for its path in messages.
    static Result<Pointer> fromBytes(const QByteArray& bytes, const QString& name);
    static bool hasSignature(QByteArrayView firstBytes);

    ~Archive();

    const QString& path() const { return m_path; }
    /// The files in stored order, without folders.
    const QStringList& names() const { return m_names; }
    /// Names that are stored more than once. As in Java, the last one counts.
    const QStringList& duplicates() const { return m_duplicates; }
    bool contains(const QString& name) const;
    /// The most that reading the entry can give: what it claims, if its packed bytes can hold that.
    qint64 sizeOf(const QString& name) const;

    /// Some modules and overlay archives have wrong checksums, which VASSAL does not look at.
    enum class Checksum : std::uint8_t { Checked, Ignored };

    Result<QByteArray> read(const QString& name, Checksum checksum = Checksum::Checked) const;

private:
    struct Zip;
    Archive(std::unique_ptr<QIODevice> device, QString path);
    static Result<Pointer> load(std::unique_ptr<QIODevice> device, const QString& path);
    Result<void> index();

    QString m_path;
    QStringList m_names;
    QStringList m_duplicates;
    std::unique_ptr<Zip> m_zip;
};

} // namespace hexlens
