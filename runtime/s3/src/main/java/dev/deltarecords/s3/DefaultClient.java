package dev.deltarecords.s3;

import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.http.apache.ApacheHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.endpoints.S3EndpointProvider;

/** Builds the client for a caller that brings none, from the AWS SDK's own settings. */
final class DefaultClient {
  private DefaultClient() {}

  @SuppressWarnings("deprecation") // Hadoop's S3A needs this client, and the SDK wants just one.
  static S3Client create() {
    S3EndpointProvider usual = S3EndpointProvider.defaultProvider();
    try {
      return S3Client.builder()
          .httpClientBuilder(ApacheHttpClient.builder())
          .region(region())
          .crossRegionAccessEnabled(true)
          // A server of one's own seldom has a host name for each bucket.
          .endpointProvider(
              request ->
                  usual.resolveEndpoint(
                      request.endpoint() == null
                          ? request
                          : request.toBuilder().forcePathStyle(true).build()))
          // Some servers mishandle the newer checksums. Each put carries an MD5 instead.
          .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
          .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
          .build();
    } catch (RuntimeException e) {
      // Its message may repeat an endpoint that has a password in it.
      throw new IllegalArgumentException(
          "The AWS SDK cannot use its settings: "
              + String.valueOf(e.getMessage()).replaceAll("\\S*@", "***@")
              + "\nCheck AWS_ENDPOINT_URL, which starts with http:// or https://, and AWS_REGION, AWS_PROFILE and the files in ~/.aws.");
    }
  }

  /** S3 redirects to a bucket's own region, and other servers mostly take any. */
  private static Region region() {
    try {
      return new DefaultAwsRegionProviderChain().getRegion();
    } catch (SdkClientException none) {
      return Region.US_EAST_1;
    }
  }
}
