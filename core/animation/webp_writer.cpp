#include "core/animation/frame_writer.h"
#include "core/codec/result_file.h"

#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

namespace hexlens {
namespace {

/// The encoder keeps the compressed frames, and the pixels of only the last few.
class WebpWriter : public FrameWriter {
public:
    explicit WebpWriter(QString path) : m_path(std::move(path)) {}

    Result<void> add(const QImage& frame, std::chrono::milliseconds delay) override
    {
        if (!m_encoder) {
            TRY(begin(frame.size()));
        }
        if (m_elapsed + delay > std::chrono::milliseconds(std::numeric_limits<int>::max()))
            return failure(Tr::tr("the animation would run for too long."));
        QImage pixels = frame.convertToFormat(QImage::Format_ARGB32);
        WebPPicture picture;
        WebPConfig config;
        if (WebPPictureInit(&picture) == 0 || WebPConfigInit(&config) == 0
            || WebPConfigLosslessPreset(&config, 1) == 0)
            return failure(Tr::tr("libwebp is of another version."));
        picture.use_argb = 1;
        picture.width = pixels.width();
        picture.height = pixels.height();
        picture.argb = reinterpret_cast<std::uint32_t*>(pixels.bits());
        picture.argb_stride = pixels.width();
        if (WebPAnimEncoderAdd(m_encoder.get(), &picture, toInt(m_elapsed.count()), &config) == 0)
            return encoderFailure();
        m_elapsed += delay;
        return {};
    }

    Result<void> finish() override
    {
        WebPData data{};
        const auto release = qScopeGuard([&] { WebPDataClear(&data); });
        if (WebPAnimEncoderAdd(m_encoder.get(), nullptr, toInt(m_elapsed.count()), nullptr) == 0
            || WebPAnimEncoderAssemble(m_encoder.get(), &data) == 0)
            return encoderFailure();
        return writeResultFile(m_path, QByteArray::fromRawData(reinterpret_cast<const char*>(data.bytes),
                                                               static_cast<qsizetype>(data.size)));
    }

private:
    tl::unexpected<Error> failure(const QString& cause) const
    {
        return fail(Tr::tr("%1: cannot write the file: %2").arg(m_path, cause));
    }

    tl::unexpected<Error> encoderFailure() const
    {
        return failure(QString::fromUtf8(WebPAnimEncoderGetError(m_encoder.get())));
    }

    Result<void> begin(QSize size)
    {
        if (std::max(size.width(), size.height()) > WEBP_MAX_DIMENSION)
            return failure(Tr::tr("WebP allows %1 pixels a side. Choose a smaller area or zoom.")
                               .arg(WEBP_MAX_DIMENSION));
        TRY(checkMayHoldResult(m_path));
        m_encoder.reset(WebPAnimEncoderNew(size.width(), size.height(), nullptr));
        if (!m_encoder)
            return failure(Tr::tr("there is not enough memory."));
        return {};
    }

    QString m_path;
    std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> m_encoder{nullptr, WebPAnimEncoderDelete};
    std::chrono::milliseconds m_elapsed{0};
};

} // namespace

std::unique_ptr<FrameWriter> webpWriter(const QString& path)
{
    return std::make_unique<WebpWriter>(path);
}

} // namespace hexlens
