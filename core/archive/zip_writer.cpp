#include "core/archive/zip_writer.h"

#include <QBuffer>

#include <quazip/quazipfile.h>

namespace hexlens {

Result<QByteArray> packZip(const QList<ZipEntry>& entries)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    bool isWritten = zip.open(QuaZip::mdCreate);
    for (const ZipEntry& entry : entries) {
        QuaZipFile file(&zip);
        isWritten = isWritten && file.open(QIODevice::WriteOnly, QuaZipNewInfo(entry.name))
                    && file.write(entry.content) == entry.content.size();
        if (file.isOpen())
            file.close();
        isWritten = isWritten && file.getZipError() == ZIP_OK;
    }
    zip.close();
    if (!isWritten || zip.getZipError() != ZIP_OK)
        return fail(Tr::tr("the ZIP archive could not be put together."));
    return buffer.data();
}

} // namespace hexlens
