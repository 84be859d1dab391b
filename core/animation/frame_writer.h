#pragma once

#include "core/base/result.h"

#include <QImage>

#include <chrono>
#include <memory>

namespace hexlens {

/// Takes frames of one size, one at a time. Nothing appears at its path before `finish`.
class FrameWriter {
public:
    FrameWriter() = default;
    virtual ~FrameWriter() = default;
    Q_DISABLE_COPY_MOVE(FrameWriter)

    virtual Result<void> add(const QImage& frame, std::chrono::milliseconds delay) = 0;
    virtual Result<void> finish() = 0;
};

/// `frame-0001.png` and so on, with more digits if `frameCount` needs them.
std::unique_ptr<FrameWriter> frameFolderWriter(const QString& path, qsizetype frameCount);
/// What is transparent becomes white.
std::unique_ptr<FrameWriter> gifWriter(const QString& path);
/// Lossless.
std::unique_ptr<FrameWriter> webpWriter(const QString& path);

} // namespace hexlens
