#pragma once

#include <QFile>

namespace hexlens {

/// A file for reading, which keeps its last block through a seek. The ZIP reader steps back once for each
/// entry, and a `QFile` would read its buffer anew each time.
class BlockFile final : public QIODevice {
public:
    explicit BlockFile(const QString& path) : m_file(path) {}

    bool open(OpenMode mode) override;
    qint64 size() const override { return m_size; }

protected:
    qint64 readData(char* data, qint64 wanted) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QFile m_file;
    qint64 m_size = 0;
    qint64 m_blockStart = 0;
    QByteArray m_block;
};

} // namespace hexlens
