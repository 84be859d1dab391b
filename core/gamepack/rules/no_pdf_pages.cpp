#include "core/gamepack/rules/pdf_pages.h"

namespace hexlens::pack {
namespace {

Error lackOfPdf()
{
    return {
        Tr::tr("this Hexlens was built without Qt PDF. Save the rulebook as text or HTML, and add that.")};
}

} // namespace

Result<QStringList> textOfPages(const QByteArray& /*pdf*/)
{
    return fail(lackOfPdf());
}

Result<QImage> pictureOfPage(const QByteArray& /*pdf*/, int /*page*/, int /*longestSide*/)
{
    return fail(lackOfPdf());
}

} // namespace hexlens::pack
