#include "core/animation/frame_writer.h"
#include "core/render/export.h"

#include <QDir>
#include <QTemporaryDir>

namespace hexlens {
namespace {

/// Fills a hidden folder beside the wanted one, and renames it at the end.
class FrameFolder : public FrameWriter {
public:
    FrameFolder(const QString& path, qsizetype frameCount)
        : m_target(QDir(path).absolutePath()),
          m_staging(m_target.dir().filePath(u".frames-XXXXXX"_s)),
          m_digits(std::max(toInt(QString::number(frameCount).size()), 4))
    {
    }

    Result<void> add(const QImage& frame, std::chrono::milliseconds /*delay*/) override
    {
        if (m_written == 0) {
            TRY(begin());
        }
        return writePng(
            frame, QDir(frames()).filePath(u"frame-%1.png"_s.arg(++m_written, m_digits, 10, QChar(u'0'))));
    }

    Result<void> finish() override
    {
        const QString path = m_target.filePath();
        if ((m_target.exists() && !QDir().rmdir(path)) || !QDir().rename(frames(), path))
            return fail(Tr::tr("%1: cannot put the frames there.").arg(path));
        return {};
    }

private:
    /// A folder of its own, since only its owner may read a temporary one.
    QString frames() const { return m_staging.filePath(u"frames"_s); }

    Result<void> begin() const
    {
        const QString path = m_target.filePath();
        const QDir::Filters anything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
        if (m_target.exists() && !(m_target.isDir() && QDir(path).isEmpty(anything)))
            return fail(Tr::tr("%1 already exists. Frames go into a new or empty folder.").arg(path));
        if (!m_staging.isValid() || !QDir().mkdir(frames()))
            return fail(Tr::tr("%1: cannot make the folder: %2").arg(path, m_staging.errorString()));
        return {};
    }

    QFileInfo m_target;
    QTemporaryDir m_staging;
    int m_digits;
    int m_written = 0;
};

} // namespace

std::unique_ptr<FrameWriter> frameFolderWriter(const QString& path, qsizetype frameCount)
{
    return std::make_unique<FrameFolder>(path, frameCount);
}

} // namespace hexlens
