/** One game as pages see it: its frames, its pace and its saves. It needs no web server and no thread. Its host passes on
 * the messages and the time. */
@NullMarked
package dev.wayfare.plugins.web.session;

import org.jspecify.annotations.NullMarked;
