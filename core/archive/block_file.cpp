#include "core/archive/block_file.h"

namespace hexlens {

bool BlockFile::open(OpenMode mode)
{
    if (!m_file.isOpen() && !m_file.open(mode | Unbuffered)) {
        setErrorString(m_file.errorString());
        return false;
    }
    m_size = m_file.size();
    return QIODevice::open(mode | Unbuffered);
}

qint64 BlockFile::readData(char* data, qint64 wanted)
{
    constexpr qint64 blockSize = 16'384;
    const qint64 start = pos();
    if (start < m_blockStart || start + wanted > m_blockStart + m_block.size()) {
        if (!m_file.seek(start))
            return -1;
        if (wanted >= blockSize)
            return m_file.read(data, wanted);
        m_block = m_file.read(blockSize);
        m_blockStart = start;
    }
    const QByteArrayView held = QByteArrayView(m_block).sliced(start - m_blockStart);
    const qint64 count = std::min<qint64>(wanted, held.size());
    std::copy_n(held.data(), count, data);
    return count;
}

} // namespace hexlens
