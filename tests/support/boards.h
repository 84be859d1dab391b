#pragma once

#include "tests/support/games.h"

#include <QImage>
#include <QTemporaryDir>

/// VASL's module and boards folder in miniature, with art of our own.
namespace hexlens::test {

/// The exact colours that the tables below know.
namespace colour {
constexpr QRgb open = 0xffb0c070;
constexpr QRgb woods = 0xff306020;
constexpr QRgb grain = 0xffe0d040;
constexpr QRgb hill = 0xffa08040;
constexpr QRgb stone = 0xff808080;
constexpr QRgb snow = 0xfff0f0ff;
} // namespace colour

QByteArray pngBytes(const QImage& image);
QImage filledImage(QSize size, QRgb colour);

/// A board of 9 × 4 standard hexes: 450 × 258 pixels.
constexpr QSize smallBoardSize(450, 258);

class BoardsFolder {
public:
    BoardsFolder();

    QString path() const { return m_root.filePath(QStringLiteral("boards")); }
    QString modulePath() const { return m_root.filePath(QStringLiteral("vasl.vmod")); }
    QString filePath(const QString& name) const { return m_root.filePath(name); }

    /// `metadata` goes inside the root element, and `attributes` into its tag.
    void addBoard(const QString& name, const QImage& picture, const QList<ZipEntry>& entries = {},
                  const QByteArray& metadata = {},
                  const QByteArray& attributes = "width='9' height='4'") const;
    /// Any archive, by its path within the boards folder, such as `overlays/ovrX`.
    void addArchive(const QString& name, const QList<ZipEntry>& entries) const;

    /// Writes and loads a module whose "Main" map takes these boards. `tables` goes inside the root of
    /// the shared metadata; the default knows the colours above, and the rules NoGrain, Winter,
    /// WoodsToGrain and Striped.
    Module::Pointer module(const QByteArray& tables = defaultTables(), const QList<ZipEntry>& files = {},
                           const QByteArray& components = {}) const;
    static QByteArray defaultTables();

private:
    QTemporaryDir m_root;
};

} // namespace hexlens::test
