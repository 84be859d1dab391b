#pragma once

#include "core/base/result.h"

#include <QImage>

/// All that is asked of Qt PDF. A build without it has `no_pdf_pages.cpp`, where both fail.
namespace hexlens::pack {

Result<QStringList> textOfPages(const QByteArray& pdf);
/// Pages count from 1.
Result<QImage> pictureOfPage(const QByteArray& pdf, int page, int longestSide);

} // namespace hexlens::pack
