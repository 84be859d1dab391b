#include "core/archive/zip_rewriter.h"

#include <QBuffer>

#include <quazip/quazip.h>
#include <quazip/zip.h>

namespace hexlens {
namespace {

class ZipSource {
public:
    explicit ZipSource(const QByteArray& bytes) : m_size(bytes.size())
    {
        m_buffer.setData(bytes);
        m_zip.open(QuaZip::mdUnzip);
    }

    bool goToFirst() { return m_zip.isOpen() && unzGoToFirstFile(m_zip.getUnzFile()) == UNZ_OK; }
    int goToNext() { return unzGoToNextFile(m_zip.getUnzFile()); }
    bool goTo(const QByteArray& name)
    {
        return unzLocateFile(m_zip.getUnzFile(), name.constData(), 1) == UNZ_OK;
    }

    /// Of the present entry, as it is stored.
    QByteArray name()
    {
        unzGetCurrentFileInfo64(m_zip.getUnzFile(), &m_info, nullptr, 0, nullptr, 0, nullptr, 0);
        QByteArray stored(static_cast<qsizetype>(m_info.size_filename), '\0');
        unzGetCurrentFileInfo64(m_zip.getUnzFile(), nullptr, stored.data(), stored.size(), nullptr, 0,
                                nullptr, 0);
        return stored;
    }

    bool copyTo(QuaZip& target)
    {
        constexpr int isRaw = 1;
        const QByteArray stored = name();
        if (std::cmp_greater(m_info.compressed_size, m_size) || (m_info.flag & 1U) != 0) // or encrypted
            return false;
        unzFile from = m_zip.getUnzFile();
        QByteArray packed(static_cast<qsizetype>(m_info.compressed_size), Qt::Uninitialized);
        const auto size = static_cast<unsigned>(packed.size());
        const bool isRead = unzOpenCurrentFile2(from, nullptr, nullptr, isRaw) == UNZ_OK
                            && unzReadCurrentFile(from, packed.data(), size) == packed.size();
        unzCloseCurrentFile(from);
        const zip_fileinfo facts{{}, m_info.dosDate, m_info.internal_fa, m_info.external_fa};
        zipFile to = target.getZipFile();
        return isRead
               && zipOpenNewFileInZip2(to, stored.constData(), &facts, nullptr, 0, nullptr, 0, nullptr,
                                       static_cast<int>(m_info.compression_method), Z_DEFAULT_COMPRESSION,
                                       isRaw)
                      == ZIP_OK
               && zipWriteInFileInZip(to, packed.constData(), size) == ZIP_OK
               && zipCloseFileInZipRaw64(to, m_info.uncompressed_size, m_info.crc) == ZIP_OK;
    }

private:
    qsizetype m_size;
    QBuffer m_buffer;
    QuaZip m_zip{&m_buffer};
    unz_file_info64 m_info{};
};

} // namespace

Result<QByteArray> withEntriesReplaced(const QByteArray& archive, const QList<ZipEntry>& entries)
{
    if (entries.isEmpty())
        return archive;
    const Result<QByteArray> packed = packZip(entries);
    TRY(packed);
    ZipSource old(archive);
    ZipSource fresh(*packed);
    QBuffer buffer;
    QuaZip target(&buffer);
    target.setUtf8Enabled(true);
    target.setDataDescriptorWritingEnabled(false);
    int state =
        target.open(QuaZip::mdCreate) && old.goToFirst() && fresh.goToFirst() ? UNZ_OK : UNZ_BADZIPFILE;
    for (; state == UNZ_OK; state = old.goToNext()) {
        const QByteArray name = old.name();
        const bool isReplaced = std::ranges::count(entries, QString::fromUtf8(name), &ZipEntry::name) > 0;
        if (isReplaced ? !fresh.goTo(name) || !fresh.copyTo(target) : !old.copyTo(target))
            return fail(Error{Tr::tr("the entry is damaged or cut short.")}.in(QString::fromUtf8(name)));
    }
    target.close();
    if (state != UNZ_END_OF_LIST_OF_FILE || target.getZipError() != ZIP_OK)
        return fail(Tr::tr("the ZIP archive could not be put together."));
    return buffer.data();
}

} // namespace hexlens
