import { encodeText } from '../../base/text';
import { commentText, Identifiers } from './identifiers';

const KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char class
  co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue
  contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false float for
  friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq
  private protected public register reinterpret_cast requires restrict return short signed sizeof
  static static_assert static_cast struct switch template this thread_local throw true try typedef
  typeid typename typeof typeof_unqual union unsigned using virtual void volatile while xor xor_eq`;

/** Those in lower case that compilers, the standard headers and windows.h define. */
const MACROS = `complex errno far hyper i386 imaginary interface linux math_errhandling mips near
  noreturn pascal cdecl small sparc stderr stdin stdout sun unix`;

const RESERVED = new Set(`${KEYWORDS} ${MACROS}`.split(/\s+/));

/** The members of one struct. One that could be taken for a type or a macro ends in an underscore. */
export const memberScope = (prefix: string, taken: readonly string[] = []): Identifiers =>
  new Identifiers(taken, (name) =>
    RESERVED.has(name) || name.endsWith('_t') || name.startsWith(`${prefix}_`) ? `${name}_` : name,
  );

/** Any name in capitals may be some header's macro, so "HP" is `hp`. */
export const memberName = (words: string): string =>
  /^[A-Z](?![a-z])/.test(words) ? words.toLowerCase() : words.replace(/^\d/, 'n$&');

/** Its UTF-8, in ASCII. Three octal digits cannot run into the next character, and `\?` starts no trigraph. */
export function stringLiteral(text: string): string {
  const characters = Array.from(encodeText(text), (byte) => {
    if (byte < 32 || byte > 126) return `\\${byte.toString(8).padStart(3, '0')}`;
    return String.fromCharCode(byte).replace(/["\\?]/, '\\$&');
  });
  return `"${characters.join('')}"`;
}

export const commentLine = (text: string | undefined, indent = ''): string =>
  text ? `${indent}/* ${commentText(text)} */\n` : '';

/** `const char *name`, but `float name`. */
export const declaration = (type: string, name: string): string =>
  type.endsWith('*') ? type + name : `${type} ${name}`;
