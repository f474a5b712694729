package dev.deltarecords.s3;

import static java.util.Objects.requireNonNullElse;

import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.SdkException;

/** Says what the SDK's exceptions mean. */
final class Errors {
  private static final String SIGN_IN =
      "Sign in as for any AWS tool: set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.";

  private Errors() {}

  /** Returns the status of the server's answer; 0 if there was none. */
  static int status(Exception error) {
    return error instanceof AwsServiceException answer ? answer.statusCode() : 0;
  }

  /** Whether the server said that an object is missing from a bucket that it has. */
  static boolean isMissing(Exception error) {
    return status(error) == 404 && code(error).equals("NoSuchKey");
  }

  /** Whether a request certainly had no effect. The SDK's earlier tries of it may have had one. */
  static boolean wasRefused(Exception error) {
    return isRefusal(error)
        && error instanceof SdkException failure
        && requireNonNullElse(failure.numAttempts(), 1) <= 1;
  }

  /** Whether sending a request again would only be refused again. */
  static boolean isRefusal(Exception error) {
    int status = status(error);
    return status == 501
        || (status >= 300
            && status < 500
            && status != 408
            && status != 409
            && status != 412
            && status != 429);
  }

  /** Gives the cause and the remedy, for a verb such as "read". */
  static String explain(String verb, Key key, Exception error) {
    return "Cannot " + verb + " " + key + ": " + reason(key, error);
  }

  /** A server's own words are left out where they may repeat a credential. */
  private static String reason(Key key, Exception error) {
    if (!(error instanceof AwsServiceException answer)) {
      return unanswered(error);
    }
    String code = code(error);
    String answered = "(" + (answer.statusCode() + " " + code).strip() + ")";
    return switch (code) {
      case "NoSuchBucket" ->
          "there is no bucket \""
              + key.bucket()
              + "\". Create it, or check its name and AWS_ENDPOINT_URL.";
      case "InvalidAccessKeyId",
          "SignatureDoesNotMatch",
          "InvalidToken",
          "ExpiredToken",
          "TokenRefreshRequired" ->
          "the server did not accept the credentials " + answered + ". " + SIGN_IN;
      case "PermanentRedirect", "AuthorizationHeaderMalformed" ->
          "the bucket is in another region " + answered + ". Set AWS_REGION to it.";
      case "RequestTimeTooSkewed" -> "this machine's clock is wrong " + answered + ". Set it.";
      default ->
          answer.statusCode() == 401 || answer.statusCode() == 403
              ? "access is denied "
                  + answered
                  + ". Check who is signed in. Reading needs s3:ListBucket and s3:GetObject, and writing also s3:PutObject and s3:DeleteObject."
              : "the server answered "
                  + answered.substring(1, answered.length() - 1)
                  + ". Try again, and check that the endpoint is a working S3 server.";
    };
  }

  private static String unanswered(Exception error) {
    if (error instanceof AbortedException) {
      return "the thread was interrupted. Run it again.";
    } else if (String.valueOf(error.getMessage()).contains("Unable to load credentials")) {
      return "the AWS SDK found no credentials. " + SIGN_IN;
    }
    String message = error instanceof SdkException sdk ? sdk.rawMessage() : error.toString();
    return String.valueOf(message).replaceAll("\\S*@", "***@").replaceFirst("\\.?$", ".")
        + " Check the network, the sign-in and AWS_ENDPOINT_URL.";
  }

  private static String code(Exception error) {
    return error instanceof AwsServiceException answer && answer.awsErrorDetails() != null
        ? requireNonNullElse(answer.awsErrorDetails().errorCode(), "")
        : "";
  }
}
